#version ogre_glsl_ver_330
// simulation/meshes/export.py says how the colour is stored.

in vec4 vertex;
in vec2 uv0;

uniform mat4 worldviewproj_matrix;
uniform mat4 world_matrix;
uniform vec3 camera_position;

out block { centroid vec3 paint; vec3 ray; } outVs;
out gl_PerVertex { vec4 gl_Position; };

void main()
{
  vec2 texel = floor(uv0 * vec2(256.0, 128.0));
  vec2 tile = floor(texel / 32.0);
  outVs.paint = pow(vec3(texel - 32.0 * tile, tile.x + 8.0 * tile.y) / 31.0, vec3(2.2));
  outVs.ray = (world_matrix * vertex).xyz - camera_position;
  gl_Position = worldviewproj_matrix * vertex;
}
