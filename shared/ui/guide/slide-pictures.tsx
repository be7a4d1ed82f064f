import type { ReactElement, ReactNode } from 'react';
import { pillars } from '@shared/domain/decision-fields';
import { TownPicture } from '../art/town-picture';
import { themes } from '../theme/appearance';

const color = (token: string): string => `var(--${token})`;

/** A rounded box: x, y, width, height. Thin ones stand for lines of text. */
function Box({
  at: [x, y, width, height],
  fill = 'border',
}: {
  at: [number, number, number, number];
  fill?: string;
}): ReactElement {
  return <rect {...{ x, y, width, height }} rx={Math.min(10, height / 2, width / 2)} fill={color(fill)} />;
}

const Stroke = ({ d, stroke = 'accent' }: { d: string; stroke?: string }): ReactElement => (
  <path d={d} fill="none" stroke={color(stroke)} strokeWidth="4" />
);

const Sketch = ({ children }: { children: ReactNode }): ReactElement => (
  <svg viewBox="0 0 300 180" aria-hidden strokeLinecap="round" strokeLinejoin="round">
    {children}
  </svg>
);

/** The guide's slides, in order. They hold no words, so they serve every language. */
export const slidePictures = {
  welcome: <TownPicture backdrop={color('deep')} />,
  dashboard: (
    <Sketch>
      {[...pillars, 'gold'].map((fill, place) => (
        <g key={fill} transform={`translate(${14 + place * 70} 8)`}>
          <Box at={[0, 0, 62, 50]} fill="surface" />
          <Box at={[10, 11, 28, 6]} />
          <Box at={[10, 25, 42, 13]} fill={fill} />
        </g>
      ))}
      <Box at={[14, 66, 272, 106]} fill="surface" />
      {[26, 40, 34, 54, 62, 76].map((height, place) => (
        <Box key={place} at={[36 + place * 42, 160 - height, 20, height]} fill="accent" />
      ))}
      <Stroke d="m46 120 42-14 42 6 42-18 42-6 42-12" stroke="gold" />
    </Sketch>
  ),
  menu: (
    <Sketch>
      <Box at={[30, 4, 240, 172]} fill="surface" />
      <Box at={[36, 10, 104, 160]} fill="deep" />
      {pillars.map((pillar, place) => (
        <g key={pillar} transform={`translate(44 ${20 + place * 52})`}>
          <Box at={[0, 0, 18, 18]} fill={`${pillar}-bright`} />
          <Box at={[26, 5, 54, 8]} fill={`${pillar}-bright`} />
          <Box at={[26, 24, 40, 5]} fill="on-deep-muted" />
          <Box at={[110, -4, 102, 42]} fill={`${pillar}-soft`} />
          <Stroke d="m124 17 7 7 13-14" stroke={pillar} />
        </g>
      ))}
    </Sketch>
  ),
  decisions: (
    <Sketch>
      <Box at={[40, 8, 220, 164]} fill="surface" />
      <Box at={[58, 26, 90, 10]} fill="text" />
      <Box at={[58, 44, 150, 6]} />
      <Box at={[58, 64, 184, 42]} fill="surface-2" />
      <Stroke d="M72 85h16m124 0h16m-8-8v16" />
      <Box at={[122, 77, 56, 16]} fill="text" />
      <Box at={[58, 120, 184, 36]} fill="accent" />
      <Stroke d="m139 138 8 8 14-15" stroke="on-accent" />
    </Sketch>
  ),
  forecast: (
    <Sketch>
      <Box at={[14, 8, 272, 164]} fill="surface" />
      <path d="M160 84 266 22v76z" fill={color('good-soft')} />
      <Stroke d="m34 108 42-16 42 10 42-18" />
      <g strokeDasharray="1 10">
        <Stroke d="m160 84 100-26" stroke="good" />
      </g>
      <Box at={[152, 76, 16, 16]} fill="accent" />
      <Box at={[34, 140, 232, 8]} />
      <Box at={[34, 140, 150, 8]} fill="accent" />
      <Box at={[174, 134, 20, 20]} fill="gold" />
    </Sketch>
  ),
  themes: (
    <Sketch>
      {themes.map((theme, place) => (
        <g
          key={theme}
          data-theme={theme}
          transform={`translate(${24 + (place % 3) * 88} ${6 + Math.floor(place / 3) * 58})`}
        >
          <Box at={[0, 0, 78, 50]} fill={place % 2 ? 'deep' : 'on-deep'} />
          <Box at={[10, 15, 20, 20]} fill={place % 2 ? 'theme-bright' : 'theme-strong'} />
          <Box at={[38, 21, 30, 8]} fill="theme-bright" />
        </g>
      ))}
    </Sketch>
  ),
  search: (
    <Sketch>
      <Box at={[36, 10, 228, 42]} fill="surface" />
      <Stroke d="M67 29a8 8 0 1 0-2 6l7 7m76-21v20" />
      <Box at={[86, 26, 52, 10]} fill="text" />
      <Box at={[36, 60, 228, 112]} fill="surface" />
      <Box at={[43, 67, 214, 32]} fill="accent-soft" />
      {pillars.map((pillar, place) => (
        <g key={pillar} transform={`translate(54 ${75 + place * 33})`}>
          <Box at={[0, 0, 16, 16]} fill={pillar} />
          <Box at={[30, 4, 140 - place * 24, 8]} fill={place ? 'border' : 'accent'} />
        </g>
      ))}
    </Sketch>
  ),
  results: (
    <Sketch>
      <Box at={[44, 112, 66, 62]} fill="profit-bright" />
      <Box at={[117, 82, 66, 92]} fill="gold" />
      <Box at={[190, 130, 66, 44]} fill="people-bright" />
      <path d="M130 14h40v20a20 20 0 0 1-16 20v12h12v9h-32v-9h12V54a20 20 0 0 1-16-20z" fill={color('gold')} />
      <Stroke d="M130 22h-11q0 18 14 20m37-20h11q0 18-14 20" stroke="gold" />
      <Stroke d="m142 118 10-8v36" stroke="on-gold" />
      <Stroke d="M77 96V66m-11 11 11-11 11 11" stroke="good" />
      <Stroke d="m214 36 6-8m10 40 10 2m-34 22 4 8M84 30l-6-7" stroke="people" />
    </Sketch>
  ),
};
