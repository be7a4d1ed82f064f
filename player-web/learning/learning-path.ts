export const learningPath = '/app/user/learning';
