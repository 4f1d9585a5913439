// Near the horizon it has only the fog's colour, so that the furthest chunks fade into it.
shader_type sky;

uniform vec3 haze : source_color;
uniform vec3 zenith : source_color;
uniform sampler2D clouds : filter_linear_mipmap, repeat_enable;

void sky() {
	float up = max(EYEDIR.y, 0.0);
	float cloud = texture(clouds, 0.2 * EYEDIR.xz / (up + 0.1)).r;
	vec3 blue = mix(haze, zenith, smoothstep(0.07, 0.42, up));
	COLOR = mix(blue, vec3(1.0), smoothstep(0.5, 0.8, cloud) * smoothstep(0.08, 0.2, up));
}
