export interface Sheet {
  id: string;
  title: string;
}
