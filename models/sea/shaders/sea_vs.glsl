#version ogre_glsl_ver_330
// Centres the mesh under the camera and lays it on the curved sea, with the waves of simulation/waves.py.

in vec4 vertex;

uniform mat4 viewproj_matrix;
uniform vec3 camera_position;
uniform vec3 view_direction;
uniform float seconds;
uniform float radius;
uniform vec2 fade;
uniform vec4 waves[12];  // wavenumber east and north, amplitude, phase

out block { vec3 ray; vec2 place; vec2 slope; } outVs;
out gl_PerVertex { vec4 gl_Position; };

void main()
{
  vec2 ahead = normalize(view_direction.xy + vec2(1e-6, 0.0));
  // From high above, spread the rings so that the finest are not wasted on a few pixels.
  float spread = max(1.0, (camera_position.z + dot(camera_position.xy, camera_position.xy) / (2.0 * radius)) / 4.0);
  vec2 offset = spread * (vertex.x * ahead + vertex.y * vec2(-ahead.y, ahead.x));
  vec2 place = camera_position.xy + offset;
  float height = -dot(place, place) / (2.0 * radius);
  vec2 slope = vec2(0.0);
  for (int i = 0; i < 12; ++i)
  {
    float k = length(waves[i].xy);
    float drawn = clamp((fade.y - length(offset) * k / 6.2831853) / (fade.y - fade.x), 0.0, 1.0);
    float angle = dot(waves[i].xy, place) - sqrt(9.80665 * k) * seconds + waves[i].w;
    height += drawn * waves[i].z * sin(angle);
    slope += drawn * waves[i].z * cos(angle) * waves[i].xy;
  }
  outVs.ray = vec3(offset, height - camera_position.z);
  outVs.place = place;
  outVs.slope = slope;
  gl_Position = viewproj_matrix * vec4(place, height, 1.0);
}
