// Everything on screen is an instance of one quad: a sprite, a rounded panel or a glyph.
// `Instance` in src/engine/gfx/instance.rs packs what this unpacks.
//
// Colours are sRGB values that are blended as they stand, into a plain Unorm target, as SVG and
// CSS do. Output is premultiplied, so an alpha of zero adds light.

const SPRITE = 0u;
const PANEL = 1u;
const GLYPH = 2u;
// Adds its colour to every pixel, to count overdraw.
const TALLY = 3u;

const LAYER_SIZE = 2048.0;
// It has no mip levels, and is drawn as a sprite only in the atlas view.
const GLYPH_LAYER = 0u;
// Lengths are packed in eighths of a pixel.
const SUBPIXEL = 0.125;
// In pixels: how far even a hard edge fades each way.
const LEAST_SOFTNESS = 0.6;
const TAU = 6.28318530718;

struct View {
    // Pixels to clip space: scale, then offset.
    projection: vec4f,
    // Left, top, right, bottom.
    clips: array<vec4f, 64>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var trilinear: sampler;

struct Instance {
    @location(0) centre: vec2f,
    @location(1) half_size: vec2i,
    @location(2) shape: vec2u,
    @location(3) colour: vec4f,
    @location(4) second_colour: vec4f,
    @location(5) angle_and_mode: vec2u,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // Atlas coordinates, or for a panel, pixels from its centre.
    @location(0) point: vec2f,
    @location(1) colour: vec4f,
    // How far inside each of the clip's four edges this is.
    @location(2) inside_clip: vec4f,
    // Sprite: the flash colour. Panel: half size.
    @location(3) @interpolate(flat, either) extra: vec4f,
    // Sprite: mip level, opacity to what lies behind. Panel: radius, softness, border.
    // Glyph: edge, softness.
    @location(4) @interpolate(flat, either) params: vec3f,
    @location(5) @interpolate(flat, either) kind_and_layer: vec2u,
}

fn premultiplied(colour: vec4f) -> vec4f {
    return vec4f(colour.rgb * colour.a, colour.a);
}

// The least and greatest corner of a panel's quad: all of `outer`, or a strip round `hole`.
fn panel_part(part: u32, outer: vec2f, hole: vec2f) -> vec4f {
    switch part {
        case 1u: { return vec4f(-hole.x, -outer.y, hole.x, -hole.y); }
        case 2u: { return vec4f(-outer.x, hole.y, outer); }
        case 3u: { return vec4f(-outer, -hole.x, hole.y); }
        case 4u: { return vec4f(hole.x, -outer.y, outer.x, hole.y); }
        default: { return vec4f(-outer, outer); }
    }
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    let mode = instance.angle_and_mode.y;
    let kind = mode & 3u;
    let layer = mode >> 8u;
    let shape = instance.shape;
    let half_size = vec2f(instance.half_size) * SUBPIXEL;

    var out: Fragment;
    var local = (corner * 2.0 - 1.0) * half_size;
    if kind == PANEL {
        out.params = vec3f(vec3u(shape.x & 0xffffu, shape.x >> 16u, shape.y & 0xffffu)) * SUBPIXEL;
        // The quad grows to hold the soft edge.
        let hole = half_size - f32(shape.y >> 16u) * SUBPIXEL;
        let part = panel_part(layer, half_size + max(out.params.y, LEAST_SOFTNESS), hole);
        local = select(part.xy, part.zw, corner > vec2f(0.5));
    }

    let angle = f32(instance.angle_and_mode.x) * (TAU / 65536.0);
    let turn = vec2f(cos(angle), sin(angle));
    let clip = view.clips[(mode >> 2u) & 63u];
    var pixel: vec2f;
    if instance.angle_and_mode.x == 0u {
        // An upright quad shrinks to its clip, so that what is cut off is never shaded.
        pixel = clamp(instance.centre + local, clip.xy, clip.zw);
        local = pixel - instance.centre;
        out.inside_clip = vec4f(1.0);
    } else {
        pixel = instance.centre + local.x * turn + local.y * vec2f(-turn.y, turn.x);
        out.inside_clip = vec4f(pixel - clip.xy, clip.zw - pixel);
    }
    out.position = vec4f(pixel * view.projection.xy + view.projection.zw, 0.0, 1.0);

    let across = 0.5 + 0.5 * local / select(half_size, vec2f(1.0), half_size == vec2f(0.0));
    out.colour = mix(premultiplied(instance.colour), premultiplied(instance.second_colour), across.y);
    out.kind_and_layer = vec2u(kind, layer);
    if kind == PANEL {
        out.point = local;
        out.extra = vec4f(half_size, 0.0, 0.0);
    } else if kind == TALLY {
        // A panel with no edge in reach, which only adds light.
        out.extra = vec4f(2.0);
        out.colour.a = 0.0;
        out.kind_and_layer.x = PANEL;
    } else {
        let origin = vec2f(vec2u(shape.x, shape.x >> 16u) & vec2u(0xfffu));
        let size = vec2f(vec2u(shape.y, shape.y >> 16u) & vec2u(0xfffu));
        let bytes = vec2f(((shape >> vec2u(12u)) & vec2u(0x0fu)) | ((shape >> vec2u(24u)) & vec2u(0xf0u))) / 255.0;
        out.point = (origin + across * size) / LAYER_SIZE;
        out.params = vec3f(bytes, 0.0);
        if kind == SPRITE {
            // A flat quad has one mip level all over. The bias trades a little shimmer for sharpness.
            let shrink = size / max(2.0 * abs(half_size), vec2f(0.01));
            let level = max(log2(min(shrink.x, shrink.y)) - 0.35, 0.0);
            out.params = vec3f(select(level, 0.0, layer == GLYPH_LAYER), 1.0 - bytes.x, 0.0);
            out.colour = premultiplied(instance.colour);
            out.extra = instance.second_colour;
        }
    }
    return out;
}

fn panel(in: Fragment) -> vec4f {
    let radius = in.params.x;
    let reach = max(in.params.y, LEAST_SOFTNESS);
    let border = in.params.z;
    let past = abs(in.point) - in.extra.xy + radius;
    let distance = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - radius;
    var cover = 1.0 - smoothstep(-reach, reach, distance);
    if border > 0.0 {
        cover *= smoothstep(-reach, reach, distance + border);
    }
    // A 2x2 ordered dither keeps the bands out of tall, dark gradients.
    let cell = vec2u(in.position.xy) & vec2u(1u);
    let dither = (f32(2u * (cell.x ^ cell.y) + cell.y) - 1.5) / (4.0 * 255.0);
    let colour = saturate(in.colour);
    return vec4f(colour.rgb + dither * colour.a, colour.a) * cover;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let kind = in.kind_and_layer.x;
    var colour: vec4f;
    if kind == PANEL {
        colour = panel(in);
    } else {
        let level = select(0.0, in.params.x, kind == SPRITE);
        let texel = textureSampleLevel(atlas, trilinear, in.point, in.kind_and_layer.y, level);
        if kind == GLYPH {
            colour = in.colour * saturate((texel.a - in.params.x) / in.params.y + 0.5);
        } else {
            let tinted = texel * in.colour;
            colour = vec4f(mix(tinted.rgb, in.extra.rgb * tinted.a, in.extra.a), tinted.a * in.params.y);
        }
    }
    let inside = min(in.inside_clip.xy, in.inside_clip.zw);
    return colour * saturate(min(inside.x, inside.y) + 0.5);
}
