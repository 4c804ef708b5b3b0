import { createRouter, createWebHashHistory } from 'vue-router'
// Most launches resume a run, so this screen is in the entry chunk.
import RunScreen from '../screens/RunScreen.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/plans', component: () => import('../screens/PlansScreen.vue') },
    { path: '/plans/:planId/:caseId?', component: () => import('../screens/PlanScreen.vue'), props: true },
    { path: '/runs', component: () => import('../screens/RunsScreen.vue') },
    { path: '/runs/:runId/:caseId?', component: RunScreen, props: true },
    { path: '/report/:runId', component: () => import('../screens/ReportScreen.vue'), props: true },
    { path: '/compare', component: () => import('../screens/CompareScreen.vue') },
    { path: '/releases/:release?', component: () => import('../screens/ReleasesScreen.vue'), props: true },
    { path: '/design', component: () => import('../screens/DesignScreen.vue') },
    { path: '/data', component: () => import('../screens/DataScreen.vue'), meta: { needsNoGame: true } },
    { path: '/trash', component: () => import('../screens/TrashScreen.vue'), meta: { needsNoGame: true } },
    { path: '/settings', component: () => import('../screens/SettingsScreen.vue'), meta: { needsNoGame: true } },
    { path: '/companion', component: () => import('../screens/CompanionScreen.vue'), meta: { isOwnWindow: true } },
    { path: '/:unknown(.*)*', redirect: () => ({ path: '/runs', params: {} }) },
  ],
})
