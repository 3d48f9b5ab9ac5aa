export const activity: string[] = [];
