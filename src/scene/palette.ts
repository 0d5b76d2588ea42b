/** What `--color` may add. The first three are the players'. */
export type Hue = 'blue' | 'red' | 'green' | 'purple' | 'gold';

/**
 * A dark shade in place of black, and a pale one in place of white. A photocopier turns them back
 * into black and white, and a pencil shows on the pale one.
 */
export const PALETTE: Readonly<Record<Hue, { readonly dark: Color; readonly pale: Color }>> = {
  blue: { dark: '#14509e', pale: '#dcebfb' },
  red: { dark: '#b3300e', pale: '#fde4d8' },
  green: { dark: '#17622b', pale: '#e1f4da' },
  purple: { dark: '#5c2a91', pale: '#eee2f9' },
  gold: { dark: '#8a5200', pale: '#fff3c4' },
};

export type Color = `#${string}`;

export const BLACK: Color = '#000000';
export const WHITE: Color = '#ffffff';
