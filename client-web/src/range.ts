/** 1, 2, … `last`. */
export const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
