import { inboxName, OPEN_FIELD, SHARE_TARGET } from "#site/inbox.ts";
import { base } from "./site.ts";

/** Keeps what another app shared, and leads to the page that takes it. That page says so if there is nothing to take. */
export async function answerShare(request: Request): Promise<Response> {
  try {
    await caches.delete(inboxName(base));
    const form = new Response(await request.formData());
    await (await caches.open(inboxName(base))).put(base + SHARE_TARGET.action, form);
  } catch {
    // The form is damaged, or the disk is full.
  }
  return Response.redirect(`${base}?${OPEN_FIELD}=shared`, 303);
}
