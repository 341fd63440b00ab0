#version ogre_glsl_ver_330
// A gradient, the sun and one layer of cloud.

uniform sampler2D vapour;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 clouds;  // cover, and the pattern's offset

in block { vec3 ray; } inPs;
out vec4 fragColor;

void main()
{
  vec3 view = normalize(inPs.ray);
  float up = max(view.z, 0.0);
  vec3 colour = mix(horizon, zenith, up / (up + 0.25) * 1.2);
  float off = 1.0 - dot(view, sun);
  colour += sunlight * (0.0004 / (off + 0.0002) + 0.012 / (off + 0.05)) * 0.5 * min(up * 8.0, 1.0);
  vec3 layer = textureLod(vapour, view.xy / (up + 0.13) * 0.17 + clouds.yz, 0.0).rgb;
  float cover = smoothstep(0.0, 0.2, layer.r - 0.76 + 0.55 * clouds.x) * smoothstep(0.0, 0.12, up);
  vec3 cloud = (horizon.ggg * 0.75 + sunlight * 0.35) * (1.35 - 0.6 * layer.r + 0.9 * (layer.r - layer.g));
  fragColor = vec4(mix(colour, cloud, cover), 1.0);
}
