// Lifts and paints a flat mesh. Each texture has a pixel for each vertex, and a margin of one.
shader_type spatial;

uniform sampler2D heights : filter_nearest;
uniform sampler2D colors : filter_nearest;
uniform float spacing;

varying float altitude;
varying vec3 paint;
varying vec2 place;

float height_at(ivec2 pixel) {
	return texelFetch(heights, pixel, 0).r;
}

void vertex() {
	ivec2 pixel = ivec2(round(VERTEX.xz / spacing)) + 1;
	altitude = height_at(pixel);
	VERTEX.y = max(altitude, 0.0);
	NORMAL = normalize(vec3(
		height_at(pixel - ivec2(1, 0)) - height_at(pixel + ivec2(1, 0)),
		2.0 * spacing,
		height_at(pixel - ivec2(0, 1)) - height_at(pixel + ivec2(0, 1))));

	int rgb = int(texelFetch(colors, pixel, 0).r);
	paint = vec3(ivec3(rgb >> 16, rgb >> 8, rgb) & ivec3(255)) / 255.0;
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	ALBEDO = OUTPUT_IS_SRGB ? paint : pow(paint, vec3(2.2));
	ROUGHNESS = 1.0;
	SPECULAR = 0.0;
	if (altitude < 0.0) {
		vec2 ripples = sin(0.5 * place + 3.0 * sin(0.13 * place.yx) + TIME);
		ripples *= 0.02 * (1.0 - smoothstep(100.0, 700.0, length(VERTEX)));
		NORMAL = mat3(VIEW_MATRIX) * normalize(vec3(ripples.x, 1.0, ripples.y));
		ROUGHNESS = 0.15;
		SPECULAR = 0.4;
	}
}
