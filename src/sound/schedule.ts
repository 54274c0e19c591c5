/** A change is scheduled this far ahead, so that the audio thread never joins it part-way. */
const LEAD_SECONDS = 0.015;

export function soon(context: BaseAudioContext): number {
  return context.currentTime + LEAD_SECONDS;
}

/**
 * Eases towards a value, with time constant `seconds`. It sets out from wherever the last ramp has
 * got to, so ramps may interrupt one another at any pace without a step.
 */
export function ramp(param: AudioParam, value: number, at: number, seconds: number): void {
  param.setTargetAtTime(value, at, seconds);
}

export function createLevel(context: BaseAudioContext, value: number, output: AudioNode): GainNode {
  const node = context.createGain();
  node.gain.value = value;
  node.connect(output);
  return node;
}

/** Calls back at a time on the audio clock, which stands still while sound is suspended. Returns a function that cancels. */
export function setAlarm(output: AudioNode, at: number, ring: () => void): () => void {
  const silence = output.context.createConstantSource();
  silence.offset.value = 0;
  silence.connect(output);
  silence.onended = () => {
    silence.disconnect();
    ring();
  };
  silence.start();
  silence.stop(at);
  return () => {
    silence.onended = null;
    silence.stop();
    silence.disconnect();
  };
}
