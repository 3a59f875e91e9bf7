// The blur behind popups: two Gaussian passes over a small copy of the scene, then a stretch back
// over the screen.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

// In texels of the small copy.
const SIGMA = 2.6;
const REACH = 6;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let uv = vec2f(vec2u(index & 1u, index >> 1u)) * 2.0;
    return Fragment(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

fn gaussian(uv: vec2f, direction: vec2f) -> vec4f {
    let texel = direction / vec2f(textureDimensions(source));
    var sum = vec4f(0.0);
    for (var tap = -REACH; tap <= REACH; tap++) {
        let weight = exp(-f32(tap * tap) / (2.0 * SIGMA * SIGMA));
        sum += weight * vec4f(textureSampleLevel(source, bilinear, uv + texel * f32(tap), 0.0).rgb, 1.0);
    }
    return sum / sum.a;
}

@fragment
fn across(in: Fragment) -> @location(0) vec4f {
    return gaussian(in.uv, vec2f(1.0, 0.0));
}

@fragment
fn down(in: Fragment) -> @location(0) vec4f {
    return gaussian(in.uv, vec2f(0.0, 1.0));
}

@fragment
fn stretch(in: Fragment) -> @location(0) vec4f {
    return textureSampleLevel(source, bilinear, in.uv, 0.0);
}
