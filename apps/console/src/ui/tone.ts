/** What a colour means. `styles/tokens.css` gives each its values. */
export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info' | 'violet';
