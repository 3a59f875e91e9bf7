// A retained layer: sprites that stay on the GPU, and tweens that are sampled here.
// src/engine/gfx/layer/ packs what this unpacks, and its sample.rs does the same on the CPU.
//
// WebGL2 has no storage buffers, so each attribute is a texture. An instance is a block of quads:
// with one quad to an instance, much of the time goes on starting instances.

const LAYER_SIZE = 2048.0;
// Texels in a row of each attribute's texture, and quads in a block.
const ROW = 2048u;
const BLOCK = 4096u;
const TAU = 6.28318530718;
const FOREVER = 0x7fffu;
// The frame of a gradient, which has no picture.
const NO_FRAME = 255u;

// What a tween changes.
const X = 1u;
const Y = 2u;
const ROTATION = 3u;
const FRAME = 4u;
const SCALE_X = 5u;
const SCALE_Y = 6u;
const SCALE = 7u;
const ALPHA = 8u;
const TINT = 9u;
// No tween: the colour at the quad's foot.
const FOOT = 10u;

struct Frame {
    // Its corner and its size in texels, and its layer of the atlas.
    texels: vec4u,
    size: vec2f,
    // From the pivot to the middle.
    centre: vec2f,
}

struct Draw {
    // Pixels to clip space: scale, then offset.
    projection: vec4f,
    // From the layer's units to pixels.
    offset: vec2f,
    scale: f32,
    angle: f32,
    turn: vec2f,
    alpha: f32,
    // The clock, as the part of a millisecond and the whole ones. One float would soon be too coarse.
    fraction: f32,
    now: u32,
    sprite_count: u32,
    tweens_each: u32,
    frame_count: u32,
    // Each sprite is drawn within the clip, or within each of the four strips round an opaque panel.
    strip_bits: u32,
    strips: array<vec4f, 4>,
    frames: array<Frame, 255>,
}

@group(0) @binding(0) var<uniform> draw: Draw;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var trilinear: sampler;
@group(0) @binding(3) var positions: texture_2d<u32>;
@group(0) @binding(4) var rotations: texture_2d<u32>;
@group(0) @binding(5) var scales: texture_2d<u32>;
@group(0) @binding(6) var tints: texture_2d<u32>;
// The frame in the low byte, and the glow in the next.
@group(0) @binding(7) var looks: texture_2d<u32>;
@group(0) @binding(8) var tweens: texture_2d<u32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    @location(1) colour: vec4f,
    // The atlas layer is negative for a gradient.
    @location(2) @interpolate(flat, either) layer_and_level: vec2f,
}

fn texel(index: u32) -> vec2u {
    return vec2u(index % ROW, index / ROW);
}

fn unpack_colour(bytes: u32) -> vec4f {
    return vec4f((vec4u(bytes) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}

fn premultiplied(colour: vec4f) -> vec4f {
    return vec4f(colour.rgb * colour.a, colour.a);
}

// The curves of `Ease` in src/engine/anim/ease.rs, in its order.
fn ease(curve: u32, t: f32) -> f32 {
    if curve == 0u || t <= 0.0 || t >= 1.0 {
        return saturate(t);
    }
    if curve <= 11u {
        // Quad, cubic, sine and back each come as in, out and in-out.
        let family = (curve - 1u) / 3u;
        let way = (curve - 1u) % 3u;
        let u = select(select(1.0 - 2.0 * abs(t - 0.5), 1.0 - t, way == 1u), t, way == 0u);
        var eased = u * u * select(select(2.7 * u - 1.7, u, family == 1u), 1.0, family == 0u);
        if family == 2u {
            eased = 1.0 - cos(u * TAU / 4.0);
        }
        let in_out = 0.5 + sign(t - 0.5) * (0.5 - eased / 2.0);
        return select(select(in_out, 1.0 - eased, way == 1u), eased, way == 0u);
    }
    if curve == 12u {
        return 1.0 - (1.0 - t) * exp(-5.0 * t) * cos(t * TAU * 3.0);
    }
    if curve == 13u {
        let half = vec4f(1.0, 0.5, 0.25, 0.125);
        let from_apex = t * 2.75 - vec4f(0.0, 1.5, 2.25, 2.625);
        let arcs = 1.0 - half * half + from_apex * from_apex;
        return min(min(arcs.x, arcs.y), min(arcs.z, arcs.w));
    }
    return (1.0 - exp2(-10.0 * t)) * (1024.0 / 1023.0);
}

// How far a tween has gone from its start to its end.
fn progress(tween: vec4u) -> f32 {
    if draw.now < tween.x {
        return 0.0;
    }
    let elapsed = draw.now - tween.x;
    let length = tween.y >> 9u;
    let runs = (tween.w >> 1u) & FOREVER;
    let yoyo = tween.w & 1u;
    let run = elapsed / max(length, 1u);
    if length == 0u || (runs != FOREVER && run >= runs) {
        return f32(1u - (yoyo & ~runs));
    }
    let part = (f32(elapsed - run * length) + draw.fraction) / f32(length);
    return ease((tween.y >> 4u) & 31u, abs(f32(yoyo & run) - part));
}

fn turned(point: vec2f, turn: vec2f) -> vec2f {
    return point.x * turn + point.y * vec2f(-turn.y, turn.x);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Fragment {
    let quad = instance * BLOCK + (index >> 2u);
    let sprite = quad >> draw.strip_bits;
    let strip = quad - (sprite << draw.strip_bits);
    let corner = vec2f(vec2u(index, index >> 1u) & vec2u(1u));
    // A quad whose corners all stay here has no pixels.
    var out: Fragment;
    out.position = vec4f(2.0, 2.0, 0.0, 1.0);
    if sprite >= draw.sprite_count {
        return out;
    }

    let at = texel(sprite);
    let look = textureLoad(looks, at, 0).x;
    var tint = unpack_colour(textureLoad(tints, at, 0).x);
    var foot = 0u;
    // X, y, rotation and frame, to which tweens add; and scale and alpha, which they multiply.
    var sums = vec4f(bitcast<vec2f>(textureLoad(positions, at, 0).xy), bitcast<f32>(textureLoad(rotations, at, 0).x), 0.0);
    var products = vec3f(bitcast<vec2f>(textureLoad(scales, at, 0).xy), 1.0);
    for (var slot = 0u; slot < draw.tweens_each; slot++) {
        let tween = textureLoad(tweens, texel(sprite * draw.tweens_each + slot), 0);
        let changes = tween.y & 15u;
        if changes == 0u {
            break;
        }
        let part = progress(tween);
        let start = f32(bitcast<i32>(tween.w) >> 16u) / 1024.0;
        if changes == FOOT {
            foot = tween.z;
        } else if changes == TINT {
            tint = mix(tint, unpack_colour(tween.z), start * part);
        } else {
            let value = start + bitcast<f32>(tween.z) * part;
            sums += select(vec4f(0.0), vec4f(value), vec4u(changes) == vec4u(X, Y, ROTATION, FRAME));
            let multiplied = (vec3u(changes) == vec3u(SCALE_X, SCALE_Y, ALPHA)) | (vec3u(changes) == vec3u(SCALE, SCALE, 0u));
            products *= select(vec3f(1.0), vec3f(value), multiplied);
        }
    }
    let alpha = saturate(products.z) * draw.alpha;
    let angle = sums.z + draw.angle;
    let is_gradient = (look & 0xffu) == NO_FRAME;
    let frame_index = u32(max(f32(look & 0xffu) + sums.w, 0.0));
    // Only an upright quad can shrink to a strip, so a turned one is drawn whole, and once.
    let is_repeat = angle != 0.0 && strip > 0u;
    if alpha <= 0.0 || is_repeat || !(is_gradient || (frame_index < draw.frame_count && tint.a > 0.0)) {
        return out;
    }

    var frame = Frame(vec4u(0u), vec2f(1.0), vec2f(0.0));
    if !is_gradient {
        frame = draw.frames[frame_index];
    }
    let scale = products.xy * draw.scale;
    let size = frame.size * scale;
    let pivot = draw.offset + turned(sums.xy, draw.turn) * draw.scale;
    let local = frame.centre * scale + (corner - 0.5) * size;
    var across = corner;
    var pixel = pivot + turned(local, vec2f(cos(angle), sin(angle)));
    if angle == 0.0 {
        pixel = clamp(pivot + local, draw.strips[strip].xy, draw.strips[strip].zw);
        across += (pixel - pivot - local) / select(size, vec2f(1.0), size == vec2f(0.0));
    }
    out.position = vec4f(pixel * draw.projection.xy + draw.projection.zw, 0.0, 1.0);

    let origin = vec2f(vec2u(frame.texels.x, frame.texels.x >> 16u) & vec2u(0xffffu));
    let texels = vec2f(vec2u(frame.texels.y, frame.texels.y >> 16u) & vec2u(0xffffu));
    out.point = (origin + across * texels) / LAYER_SIZE;
    // The same mip level as sprite.wgsl takes.
    let shrink = texels / max(abs(size), vec2f(0.01));
    let level = max(log2(max(min(shrink.x, shrink.y), 1.0)) - 0.35, 0.0);
    out.layer_and_level = vec2f(select(f32(frame.texels.z), -1.0, is_gradient), level);
    out.colour = premultiplied(saturate(tint));
    if is_gradient {
        out.colour = mix(out.colour, premultiplied(unpack_colour(foot)), across.y);
    }
    out.colour *= vec4f(vec3f(alpha), alpha * (1.0 - f32(look >> 8u) / 255.0));
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    if in.layer_and_level.x < 0.0 {
        // The same dither as a panel's.
        let cell = vec2u(in.position.xy) & vec2u(1u);
        let dither = (f32(2u * (cell.x ^ cell.y) + cell.y) - 1.5) / (4.0 * 255.0);
        return vec4f(in.colour.rgb + dither * in.colour.a, in.colour.a);
    }
    return in.colour * textureSampleLevel(atlas, trilinear, in.point, u32(in.layer_and_level.x), in.layer_and_level.y);
}
