/** What a new line scores for each line that it crosses. */
export const FOR_OWN_LINE = 2;
export const FOR_RIVALS_LINE = 1;
