// Drawing and decoding pictures is much of what a test costs. Benchmarks keep the full cost.
import { pictureSavings } from './rig.ts';

Object.assign(pictureSavings, { scale: 2, keepsThumbnails: true });
