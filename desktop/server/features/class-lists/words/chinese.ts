import type { ListWords } from './list-words';

export const chinese: ListWords = {
  headings: {
    fullName: '姓名|全名',
    firstName: '名',
    lastName: '姓氏?',
    name: '名字',
    email: '(?:(?:电子)?邮[箱件]|电邮|email)(?:地址)?',
    team: '(?:团队|队伍|公司)(?:名称)?|队名',
    group: '小组(?:名称)?|分组|组[别号名]',
    section: '(?:行政|教学)?班级?',
    studentId: '学号|学籍号|工号',
    lmsLogin: '用户名|登录名|账号',
    role: '角色|身份',
  },
  learner: '学生|学员|参与者|参会者|玩家',
  of: '的',
  number: '编号',
  someoneElse: '家长|监护人|教师|老师',
  goods: '价格|单价|数量|金额|库存',
  summary: '平均[分值]?|(?:日期|[合总小]计|制表人?)(?: .*|\\d.*)?|共 ?\\d+ ?[人名]|第 ?\\d+ ?页.*',
  title: '.*名[单册]',
  teacher: '教师|老师|讲师|组织者|助教|教练|管理员',
  peer: '演示者|组长|组员',
  teamwork: '团队|项目',
  nothing: '无|未分组',
  badge: '来宾|访客|外部',
};
