/** Opens the browser's print dialog, whose "Save as PDF" names the file after the page. */
export async function printAs(name: string): Promise<void> {
  await document.fonts.ready;
  const { title } = document;
  document.title = name;
  window.addEventListener('afterprint', () => (document.title = title), { once: true });
  window.print();
}
