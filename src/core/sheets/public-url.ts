/**
 * The global by which the command line tells a page where the site is published, since it prints from a passing address.
 * It holds the site's root with its closing slash, or is empty for no QR code at all.
 */
export const PUBLIC_URL_SETTING = "rozjemcaPublicUrl";
