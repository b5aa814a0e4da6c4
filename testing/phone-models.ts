/** Screens whose stream is rescaled by different amounts, or to a width that is no whole number of pixels. */
export const PHONE_MODELS = [
  { name: '375 pt at 2x', size: { width: 375, height: 667 }, scale: 2 },
  { name: '375 pt at 3x', size: { width: 375, height: 812 }, scale: 3 },
  { name: '390 pt at 2x', size: { width: 390, height: 844 }, scale: 2 },
  { name: '390 pt at 3x', size: { width: 390, height: 844 }, scale: 3 },
  { name: '393 pt at 2x', size: { width: 393, height: 852 }, scale: 2 },
  { name: '393 pt at 3x', size: { width: 393, height: 852 }, scale: 3 },
  { name: '430 pt at 2x', size: { width: 430, height: 932 }, scale: 2 },
  { name: '430 pt at 3x', size: { width: 430, height: 932 }, scale: 3 },
];
