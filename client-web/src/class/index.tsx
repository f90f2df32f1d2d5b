import { Page } from '../components/page';
import { Pending } from '../components/problem';
import { commonText } from '../wording/common';

export function ClassPages({ route }: { route: string[] }) {
  return (
    <Page key={route[0]} title={commonText.notFound}>
      <Pending error={commonText.notFoundHelp} />
    </Page>
  );
}
