#version ogre_glsl_ver_330
// Sun, sky light and haze on a painted mesh.

uniform float extinction;
uniform vec3 sun;
uniform vec3 sunlight;
uniform vec3 zenith;
uniform vec3 horizon;

// Centroid sampling keeps the paint from being extrapolated on masts thinner than a pixel.
in block { centroid vec3 paint; vec3 ray; } inPs;
out vec4 fragColor;

void main()
{
  // Ogre packs a mesh's normals with tangents, which palette coordinates leave undefined, so take the face's own.
  vec3 facing = cross(dFdx(inPs.ray), dFdy(inPs.ray));
  facing *= -sign(dot(facing, inPs.ray)) / max(length(facing), 1e-12);
  vec3 skylight = mix(horizon.ggg, zenith, 0.25) * (0.8 + 0.2 * facing.z);
  vec3 lit = inPs.paint * (skylight + 0.7 * sunlight * max(dot(facing, sun), 0.0));
  fragColor = vec4(mix(horizon, lit, exp(-extinction * min(length(inPs.ray), 30000.0))), 1.0);
}
