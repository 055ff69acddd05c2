export const EXIT_CODES = { success: 0, failed: 1, error: 2, undecided: 3 };
