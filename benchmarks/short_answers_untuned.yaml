# Model-written tasks with a right short answer. Move one to short_answers.yaml before tuning on it.
en: []
fr: []
da: []
es: []
de: []
