export { contactRequestList } from './contact-request.view';
export { ContactsModule } from './contacts.module';
export { SpamControl, VisitorFormDto } from './spam-control';
