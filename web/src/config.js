/** True in the static build, where the library runs in the browser and not behind a server. */
export const IS_STATIC = false;
