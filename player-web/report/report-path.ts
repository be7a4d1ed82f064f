export const reportPath = '/app/user/report';
