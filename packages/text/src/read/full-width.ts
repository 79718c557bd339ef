const FULL_WIDTH = /[\u3000\uff01-\uff5e\uffe0-\uffe6]/g;

/** What a Chinese or Japanese keyboard types, in its usual form. NFKC of it all would also make 25² into 252. */
export function narrowed(text: string): string {
  if (!/[\u3000-\uffe6]/.test(text)) return text;
  return text.replace(FULL_WIDTH, (character) => character.normalize("NFKC"));
}
