import type { CSSProperties, ReactElement } from 'react';
import './confetti.css';

const colours = ['--gold', '--people-bright', '--profit-bright', '--planet-bright', '--on-deep'];

const pieces = Array.from({ length: 90 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: `var(${colours[index % colours.length]})`,
  animationDelay: `${Math.random() * 1.6}s`,
  animationDuration: `${2.4 + Math.random() * 2}s`,
  '--drift': `${Math.random() * 24 - 12}em`,
  '--spin': `${360 + Math.random() * 1080}deg`,
}));

export function Confetti({ showers = 1 }: { showers?: number }): ReactElement {
  return (
    <div className="confetti" aria-hidden style={{ '--showers': showers } as CSSProperties}>
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
