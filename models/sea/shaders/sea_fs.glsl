#version ogre_glsl_ver_330
// Ripples on the waves, sky reflected by Fresnel's law, sun glitter, whitecaps and haze.

uniform sampler2D ripples;
uniform float seconds;
uniform float roughness;
uniform float whitecaps;
uniform float extinction;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 water;

in block { vec3 ray; vec2 place; vec2 slope; } inPs;
out vec4 fragColor;

void main()
{
  float range = length(inPs.ray);
  vec3 view = inPs.ray / range;
  vec3 fine = textureLod(ripples, inPs.place / 3.1 + seconds * vec2(0.05, 0.03), 0.0).rgb - 0.5;
  vec3 broad = textureLod(ripples, inPs.place.yx / 23.0 - seconds * vec2(0.016, 0.021), 0.0).rgb - 0.5;
  vec3 lanes = textureLod(ripples, inPs.place / 310.0, 0.0).rgb - 0.5;
  // From higher up, ripples stay larger than a pixel further out.
  float reach = range / max(1.0, -0.4 * inPs.ray.z);
  vec2 ripple = fine.xy / (1.0 + reach / 9.0) + broad.yx / (1.0 + reach / 120.0) + 0.25 * lanes.xy;
  // At a grazing angle only the faces that lean toward the eye show.
  vec2 lean = view.xy * 1.5 * roughness * range / (range + 6.0);
  vec3 normal = normalize(vec3(-(inPs.slope + lean + ripple * roughness * 4.5), 1.0));
  float grazing = 1.0 - clamp(-dot(view, normal), 0.04, 1.0);
  float fresnel = 0.02 + 0.85 * grazing * grazing * grazing * grazing * grazing;
  vec3 mirrored = reflect(view, normal);
  float up = abs(mirrored.z);
  vec3 colour = mix(water, mix(horizon, zenith, up / (up + 0.25) * 1.2), fresnel);
  float glint = max(0.0, 1.0 - 110.0 * (1.0 - dot(mirrored, sun)));
  colour += sunlight * sunlight * glint * glint * (0.5 + 6.0 * fresnel);
  float foam = smoothstep(whitecaps, whitecaps + 0.07, 0.8 * broad.z + 0.7 * lanes.z + 0.5 * fine.z);
  colour = mix(colour, 0.75 * horizon.ggg + 0.4 * sunlight, foam);
  fragColor = vec4(mix(horizon, colour, exp(-extinction * range)), 1.0);
}
