import { ensureBuilt } from './build.js';

// npm runs this after an install and again before packing; the second run finds the build done.
ensureBuilt();
