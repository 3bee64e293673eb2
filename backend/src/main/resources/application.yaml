spring:
  application.name: gemfall
  main.banner-mode: "off"
  datasource.hikari:
    # The default of 30 seconds would stall every request while the database is away.
    connection-timeout: 3000
    validation-timeout: 1000
  flyway.locations: classpath:db/migrations
  jpa:
    open-in-view: false
    hibernate.ddl-auto: validate
  jackson:
    deserialization.accept-float-as-int: false
    mapper.allow-coercion-of-scalars: false
    read.strict-duplicate-detection: true
  mvc.formcontent.filter.enabled: false
  servlet.multipart.enabled: false
  web.resources.add-mappings: false

server:
  compression:
    enabled: true
    mime-types: text/html, text/css, text/javascript, application/json, image/svg+xml
    min-response-size: 512B

management.endpoints.web.exposure.include: health

springdoc:
  api-docs.enabled: true
  default-produces-media-type: application/json

logging.level:
  root: warn
  dev.gemfall: info
  org.flywaydb.core.internal.command: info

gemfall:
  data-dir: .gemfall
  rate-limits.enabled: true
