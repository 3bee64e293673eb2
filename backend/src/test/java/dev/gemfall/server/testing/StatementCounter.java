package dev.gemfall.server.testing;

import java.sql.Connection;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.aopalliance.intercept.MethodInterceptor;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;

/** Counts the statements that are prepared on the application's connections. */
final class StatementCounter implements BeanPostProcessor {
    private final AtomicInteger count = new AtomicInteger();

    int count() {
        return count.get();
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return bean instanceof DataSource ? watched(bean, DataSource.class) : bean;
    }

    private Object watched(Object target, Class<?> type) {
        ProxyFactory proxy = new ProxyFactory();
        proxy.setTarget(target);
        proxy.addInterface(type);
        proxy.setProxyTargetClass(type == DataSource.class);
        proxy.addAdvice((MethodInterceptor) call -> {
            count.addAndGet(call.getMethod().getName().endsWith("Statement") ? 1 : 0);
            Object result = call.proceed();
            return call.getMethod().getName().equals("getConnection") ? watched(result, Connection.class) : result;
        });
        return proxy.getProxy();
    }
}
