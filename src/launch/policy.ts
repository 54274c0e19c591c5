/** Sent with every file, by the desktop shell and by the loopback server alike. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // BLAKE3 is WebAssembly, compiled from bytes inside the bundle.
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror writes its own style sheet.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // The stage file and the script that were named at launch.
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
