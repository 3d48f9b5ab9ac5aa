export const listings: string[] = [];
