import { useEffect, useState } from 'preact/hooks';
import { connection, type RequestError } from '../net/connection';
import { href, redirect } from '../router';
import { classText, pupilText } from '../wording/class';
import { forgetClass, rememberClass } from './memory';
import type { ClassJoined } from './messages';
import { Notice } from './notice';
import { ParentScreen } from './parent';
import { ProjectorScreen } from './projector';
import { CodeForm, JoinClass } from './pupil/join';
import { ClaimScreen, PupilScreen } from './pupil/pupil-screen';
import { CreateClass } from './teacher/create';
import { TeacherScreen } from './teacher/teacher-screen';
import { useClass } from './use-class';
import './class.css';

/** Spends a link that binds this device, then takes its secret out of the address bar. */
function OpenLink({ role, id, secret }: { role: string; id: string; secret: string }) {
  const [error, setError] = useState<RequestError>();
  useEffect(() => {
    connection
      .request<ClassJoined>({ type: 'class_open', class: id, secret })
      .then((joined) => redirect(role, joined.class), setError);
  }, []);
  return error?.code === 'not_found' ? <Notice text={classText.ended.link} /> : <Notice error={error} />;
}

function InClass({ role, id, secret }: { role: string; id: string; secret?: string }) {
  const { view, ended, error } = useClass(id, secret);
  useEffect(() => {
    if (view?.role === 'teacher' || view?.role === 'pupil') {
      rememberClass({ id: view.class, title: view.title, role: view.role });
    }
    if (ended === 'deleted' || (ended && role === 'teacher')) forgetClass(id);
  }, [view?.role, view?.title, ended]);

  if (ended === 'deleted') return <Notice text={classText.ended.deleted} />;
  if (ended && role === 'pupil') {
    return (
      <Notice text={classText.ended.pupil}>
        <a class="button primary" href={href('class')}>
          {pupilText.joinAgain}
        </a>
      </Notice>
    );
  }
  if (ended) return <Notice text={secret ? classText.ended.link : classText.ended.teacher} />;
  switch (view?.role) {
    case 'teacher':
      return <TeacherScreen view={view} />;
    case 'pupil':
      return <PupilScreen view={view} />;
    case 'waiting':
      return <ClaimScreen view={view} />;
    case 'projector':
      return <ProjectorScreen view={view} />;
    case 'parent':
      return <ParentScreen view={view} />;
    default:
      return <Notice error={error} />;
  }
}

export function ClassPages({ route }: { route: string[] }) {
  const [role = 'class', id, secret] = route;
  const key = route.join('/');
  if (!id) return role === 'teacher' ? <CreateClass /> : <CodeForm />;
  if (role === 'class') return <JoinClass key={key} code={id} />;
  if (secret && (role === 'teacher' || role === 'pupil')) {
    return <OpenLink key={key} role={role} id={id} secret={secret} />;
  }
  return <InClass key={key} role={role} id={id} secret={secret} />;
}
