export * from './confirm';
export * from './output';
export * from './paint';
export * from './table';
export * from './text';
