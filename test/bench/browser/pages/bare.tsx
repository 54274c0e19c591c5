import { Canvas } from '@react-three/fiber';
import { createRoot } from 'react-dom/client';

// The yardstick: fiber with every default, and one unlit mesh.
createRoot(document.getElementById('root')!).render(
  <Canvas>
    <mesh>
      <boxGeometry />
      <meshBasicMaterial />
    </mesh>
  </Canvas>,
);
