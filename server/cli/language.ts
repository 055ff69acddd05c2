import { ENGLISH } from '../present/messages/language.js';

/** A run of the command is in one language. */
export const LANGUAGE = ENGLISH;
export const say = LANGUAGE.say;
