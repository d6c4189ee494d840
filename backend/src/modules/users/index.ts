export { roleList } from './roles/role.view';
export { Accounts } from './users/accounts.service';
export { UserDto } from './users/user.dto';
export { User } from './users/user.entity';
export { CAN_LOG_IN, nameOfUser, permissionsOfUser, userList, userView } from './users/user.view';
export { UsersModule } from './users.module';
