// Draws levelled windows of the camera's tilted panorama.

const VERTEX = `#version 300 es
out vec2 place;
void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec4 window;       // left bearing, bottom elevation, width, height
uniform vec4 orientation;  // of the camera, in east-north-up
in vec2 place;
out vec4 colour;
void main() {
  vec2 angle = window.xy + place * window.zw;
  vec3 ray = vec3(sin(angle.x) * cos(angle.y), cos(angle.x) * cos(angle.y), sin(angle.y));
  ray += 2.0 * cross(orientation.xyz, cross(orientation.xyz, ray) - orientation.w * ray);
  vec2 size = vec2(textureSize(picture, 0));
  vec2 turns = vec2(atan(-ray.y, ray.x), -atan(ray.z, length(ray.xy)) * size.x / size.y) / 6.2831853;
  colour = vec4(texture(picture, 0.5 + turns).rgb, 1.0);
}`;

export class Panorama {
  /** @param {HTMLCanvasElement} canvas lies under every pane */
  constructor(canvas) {
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false, preserveDrawingBuffer: true });
    if (!gl) throw new Error("This browser has no WebGL 2, which the panorama needs");
    this.gl = gl;
    this.program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    }
    gl.linkProgram(this.program);
    gl.useProgram(this.program);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** @param {ImageBitmap} picture @param {number[]} orientation x, y, z, w */
  load(picture, orientation) {
    const { gl } = this;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.uniform4fv(gl.getUniformLocation(this.program, "orientation"), orientation);
  }

  /** @param {import("./panes.js").Pane[]} panes */
  draw(panes) {
    const { gl } = this;
    const { canvas } = gl;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    for (const pane of panes) {
      const { offsetLeft, offsetTop, clientWidth, clientHeight } = pane.element;
      const area = [offsetLeft, canvas.clientHeight - offsetTop - clientHeight, clientWidth, clientHeight];
      gl.viewport(...area.map((value) => Math.round(value * devicePixelRatio)));
      const angles = [pane.left, pane.top - pane.height, pane.span, pane.height];
      gl.uniform4fv(gl.getUniformLocation(this.program, "window"), angles.map((angle) => (angle * Math.PI) / 180));
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
  }
}
