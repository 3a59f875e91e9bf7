// Small levels for the tests.

/** Two triples, of which the upper covers the lower. */
export const STACK = `format = 1
game = "stack"
tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1], [0, 4, 1, 2], [8, 4, 1, 2], [16, 4, 1, 2]]
`;
export const STACK_WIN = ["3", "4", "5", "0", "1", "2"];

/** The address of a short deal. */
export const SMALL_STACK = "?game=stack&mode=easy&kinds=3&triples=1&layers=3&seed=1";
