export const roleNames = ['ROLE_SUPER_ADMIN', 'ROLE_ADMIN', 'ROLE_USER'] as const;
export type RoleName = (typeof roleNames)[number];

export const roleIds: Record<RoleName, number> = { ROLE_SUPER_ADMIN: 1, ROLE_ADMIN: 2, ROLE_USER: 3 };

export const isStaff = (role: RoleName): boolean => role !== 'ROLE_USER';
