export const declarations: string[] = [];
