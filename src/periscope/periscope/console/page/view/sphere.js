// The camera's tilted panorama, levelled all round the viewer, and a binocular field for a headset.

import * as THREE from "../vendor/three.module.js";
import { DISTANCE } from "./drawing.js";

/** @import { Picture } from "../state.js" */

const BINOCULAR_POWER = 5;
const BINOCULAR_RADIUS = 0.4;

const vertexShader = `
varying vec3 sight;
uniform float power;
void main() {
  sight = mat3(modelMatrix) * (position * vec3(1.0 / power, 1.0 / power, 1.0));
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
varying vec3 sight;
uniform sampler2D picture;
uniform vec4 orientation;
uniform float aspect;
uniform vec3 tint;
void main() {
  vec3 ray = vec3(sight.x, -sight.z, sight.y);
  ray += 2.0 * cross(orientation.xyz, cross(orientation.xyz, ray) - orientation.w * ray);
  vec2 turns = vec2(atan(-ray.y, ray.x), -atan(ray.z, length(ray.xy)) * aspect) / 6.2831853;
  vec3 colour = textureLod(picture, 0.5 + turns, 0.0).rgb * step(abs(turns.y), 0.5);
  gl_FragColor = vec4(tint == vec3(1.0) ? colour : tint * dot(colour, vec3(0.3, 0.5, 0.2)), 1.0);
}`;

export class Sphere {
  /** @type {ImageBitmap | undefined} */
  #shown;
  #size = "";
  #uniforms = {
    picture: { value: new THREE.Texture() },
    orientation: { value: new THREE.Vector4() },
    aspect: { value: 2 },
    tint: { value: new THREE.Color() },
  };

  constructor() {
    /** @param {number} power */
    const material = (power) => {
      const uniforms = { ...this.#uniforms, power: { value: power } };
      const sides = { side: THREE.DoubleSide, depthTest: false, transparent: power > 1 };
      return new THREE.ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...sides });
    };
    this.sky = new THREE.Mesh(new THREE.BoxGeometry(DISTANCE, DISTANCE, DISTANCE), material(1));
    const field = new THREE.CircleGeometry(BINOCULAR_RADIUS * DISTANCE, 64).translate(0, 0, -DISTANCE);
    /** For the camera to carry. */
    this.binoculars = Object.assign(new THREE.Mesh(field, material(BINOCULAR_POWER)), {
      renderOrder: 3,
      visible: false,
    });
  }

  /** @param {Picture | null} picture @param {string} tint white for true colours */
  show(picture, tint) {
    const uniforms = this.#uniforms;
    uniforms.tint.value.set(tint);
    this.sky.visible = Boolean(picture);
    if (!picture || picture.bitmap === this.#shown) return;
    const { bitmap, orientation } = picture;
    if (this.#size !== `${bitmap.width} ${bitmap.height}`) {
      uniforms.picture.value.dispose();
      const settings = { generateMipmaps: false, minFilter: THREE.LinearFilter, wrapS: THREE.RepeatWrapping };
      uniforms.picture.value = Object.assign(new THREE.Texture(), settings, { flipY: false });
    }
    Object.assign(uniforms.picture.value, { image: bitmap, needsUpdate: true });
    uniforms.orientation.value.fromArray(orientation);
    uniforms.aspect.value = bitmap.width / bitmap.height;
    [this.#shown, this.#size] = [bitmap, `${bitmap.width} ${bitmap.height}`];
  }
}
