/** What a rewind makes of a colour: deep violet if it is dark, and lilac if it is bright. */
export const VIOLET_OF = /* glsl */ `
  vec3 violetOf(vec3 colour, float share) {
    float brightness = dot(colour, vec3(0.34, 0.4, 0.2));
    return brightness * share * (vec3(0.72, 0.26, 1.5) + brightness * vec3(0.1, 0.42, -0.46));
  }`;
