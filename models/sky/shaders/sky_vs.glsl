#version ogre_glsl_ver_330
// Keeps the dome centred on the camera, just inside its far clip.

in vec4 vertex;

uniform mat4 viewproj_matrix;
uniform vec3 camera_position;
uniform float far_clip_distance;

out block { vec3 ray; } outVs;
out gl_PerVertex { vec4 gl_Position; };

void main()
{
  outVs.ray = normalize(vertex.xyz);
  gl_Position = viewproj_matrix * vec4(camera_position + outVs.ray * 0.95 * far_clip_distance, 1.0);
}
