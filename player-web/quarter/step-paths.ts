import type { Step } from '@shared/ui/decisions/screen-contents';

export const stepPaths: Record<Step, string> = {
  'human-resources': '/app/user/game-human-resources',
  'regional-development': '/app/user/game-social',
  gender: '/app/user/game-Genre',
  production: '/app/user/game-production',
  investment: '/app/user/game-logistics',
  'retail-price': '/app/user/game-retail-price',
  marketing: '/app/user/game-marketing',
  accounting: '/app/user/game-comptabilite',
  quality: '/app/user/game-quality',
  research: '/app/user/game-Research&Development',
  'competitive-analysis': '/app/user/market-study',
  review: '/app/user/review',
};
