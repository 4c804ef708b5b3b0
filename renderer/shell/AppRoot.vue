<script setup lang="ts">
import ToastList from '../ui/ToastList.vue'
import MainWindow from './MainWindow.vue'
</script>

<template>
  <RouterView v-if="$route.meta.isOwnWindow" />
  <MainWindow v-else />
  <ToastList />
</template>
