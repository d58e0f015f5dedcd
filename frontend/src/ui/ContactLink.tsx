/** How to reach the operator, who may have given an email address, a web page or plain words. */
export function ContactLink({ contact }: { contact: string }) {
  const href = linkTo(contact);
  return href ? <a href={href}>{contact}</a> : <span>{contact}</span>;
}

function linkTo(contact: string): string | null {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : null;
}
