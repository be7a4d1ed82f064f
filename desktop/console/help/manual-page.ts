/** A page of docs/, as the build renders it. */
export interface ManualPage {
  title: string;
  sections: { id: string; title: string }[];
  /** Everything under the title. */
  html: string;
}
